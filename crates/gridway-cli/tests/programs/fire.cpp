// The fire problems as a learner writes them. Right as it stands; each -D switch puts in one mistake.
// -DBUILDING reads `fire`, -DMAZES reads `fire-mazes`, and neither reads `fire-maze`.
#include <cstdio>
#include <cstring>
#ifndef NEVER
#define NEVER 1000000000
#endif
#ifndef TICKS
#define TICKS int
#endif
#ifndef SIDE
#define SIDE 1001
#endif
const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
char map[SIDE][SIDE], seen[SIDE][SIDE], FIRE = 'F', PERSON = 'J';
int h, w, burns[SIDE][SIDE], head, tail;
struct { int y, x; TICKS t; } queue[1000001];
bool outside(int y, int x) { return y < 0 || x < 0 || y >= h || x >= w; }

void spread() {
    static char before[SIDE][SIDE];
    for (int y = 0; y < h; y++) memcpy(before[y], map[y], w);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
#ifdef IN_PLACE
            if (map[y][x] != FIRE) continue;
#else
            if (before[y][x] != FIRE) continue;
#endif
            for (int d = 0; d < 4; d++)
                if (!outside(y + dy[d], x + dx[d]) && map[y + dy[d]][x + dx[d]] != '#') map[y + dy[d]][x + dx[d]] = FIRE;
        }
}

int deep(int y, int x, int t) {
    if (!y || !x || y == h - 1 || x == w - 1) return t + 1;
    seen[y][x] = 1;
    spread();
    int best = NEVER;
    for (int d = 0; d < 4; d++)
        if (map[y + dy[d]][x + dx[d]] == '.' && !seen[y + dy[d]][x + dx[d]]) {
            int found = deep(y + dy[d], x + dx[d], t + 1);
            if (found < best) best = found;
        }
    return best;
}

int solve() {
    int sy = 0, sx = 0;
    head = tail = 0;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            if (scanf(" %c", &map[y][x]) != 1) return 0;
#ifndef STALE
            seen[y][x] = 0;
#endif
            burns[y][x] = map[y][x] == FIRE ? 0 : NEVER;
#ifdef ONE_FIRE
            if (map[y][x] == FIRE) tail = 0;
#endif
            if (map[y][x] == FIRE) queue[tail++] = {y, x, 0};
            if (map[y][x] == PERSON) sy = y, sx = x;
        }
#ifdef DEEP
    return deep(sy, sx, 0);
#elif !defined(IN_PLACE) && !defined(PER_CELL) && !defined(RESCAN)
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int y = queue[head].y + dy[d], x = queue[head].x + dx[d], t = burns[queue[head].y][queue[head].x] + 1;
            if (!outside(y, x) && map[y][x] != '#' && t < burns[y][x]) burns[y][x] = t, queue[tail++] = {y, x, 0};
        }
#endif
    queue[0] = {sy, sx, 0}, seen[sy][sx] = 1;
    for (head = 0, tail = 1; head < tail; head++) {
#if defined(IN_PLACE) || defined(RESCAN)
        if (!head || queue[head].t != queue[head - 1].t) spread();
#elif defined(PER_CELL)
        spread();
#endif
        for (int d = 0; d < 4; d++) {
            int y = queue[head].y + dy[d], x = queue[head].x + dx[d];
            TICKS t = queue[head].t + 1;
#ifdef BORDER
            if (outside(y, x) && !head) continue;
#endif
            if (outside(y, x)) return t;
#if defined(TIE)
            bool safe = t <= burns[y][x];
#elif defined(UNBURNT)
            bool safe = t < burns[y][x] % NEVER;
#else
            bool safe = t < burns[y][x];
#endif
            if (safe && map[y][x] == '.' && !seen[y][x]) seen[y][x] = 1, queue[tail++] = {y, x, t};
        }
    }
    return NEVER;
}

int main() {
    int cases = 1, *first = &h, *second = &w;
#if defined(BUILDING) || defined(MAZES)
    scanf("%d", &cases);
#endif
#ifdef BUILDING
    FIRE = '*', PERSON = '@';
#ifndef SWAPPED
    first = &w, second = &h;
#endif
#endif
    while (cases-- && scanf("%d %d", first, second) == 2) {
        if (h >= SIDE || w >= SIDE) return 3;
        int ticks = solve();
#ifdef ODD
        if (ticks == 4) ticks++;
#endif
#ifdef GIVES_UP
        if (ticks > 1) ticks = NEVER;
#endif
        ticks == NEVER ? puts("IMPOSSIBLE ") : printf("%d \r\n", ticks);
    }
}
