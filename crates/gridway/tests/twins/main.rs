//! Each question against a naive twin that shares no code with the engine, on small seeded maps.

mod changes;
mod connect;
mod escape;
mod route;
mod world;
