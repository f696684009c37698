//! Leaving nothing behind when interrupted.

/// From now on, a signal that ends the process first removes its half-written files and stops its children.
pub fn clean_up_on_interrupt() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ])
            else {
                return;
            };
            let _ = std::thread::Builder::new().spawn(move || {
                // Once that signal is caught, passing a limit on the size of files is a failed write like any other.
                if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
                    gridway_contest::hunt::abandon();
                    gridway_formats::internal::abandon_writes();
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            });
        });
    }
}
