// `jailbreak`, or with -DFOREST `forest`. Right as it stands; each other -D switch puts in one mistake.
#include <cstdio>
#include <cstring>
#ifndef WEIGHT
#define WEIGHT 3000
#endif
const int STRIDE = 104, CELLS = STRIDE * STRIDE, sides[] = {-1, -STRIDE, 1, STRIDE};
char map[CELLS];
int price[CELLS], best[3][CELLS];

void search(int start, int* best) {
    static int queue[1 << 16];
    static bool waiting[CELLS];
    memset(best, -1, sizeof(int) * CELLS);
    unsigned short head = 0, tail = 0;
    for (best[queue[tail++] = start] = 0; head != tail;) {
        int at = queue[head++];
        waiting[at] = false;
        for (int side : sides) {
            int next = at + side;
#ifdef FIRST_VISIT
            if (best[next] >= 0) continue;
#endif
            if (map[next] == '*' || (best[next] >= 0 && best[next] <= best[at] + price[next])) continue;
            best[next] = best[at] + price[next];
            if (!waiting[next]) waiting[queue[tail++] = next] = true;
        }
    }
}

void read(char around) {
    int h, w;
    scanf("%d %d", &h, &w);
    memset(map, '*', CELLS);
    for (int y = 1; y <= h + 2; y++) memset(map + y * STRIDE + 1, around, w + 2);
    for (int y = 2; y < h + 2; y++)
        for (int x = 2; x < w + 2; x++) scanf(" %c", map + y * STRIDE + x);
}

int find(char symbol, int from = 0) { return (char*)memchr(map + from, symbol, CELLS - from) - map; }

#ifdef FOREST
#ifndef COUNTED
#define COUNTED "."
#endif
int main() {
    read('*');
    for (int at = STRIDE; at < CELLS - STRIDE; at++) {
        bool near = false;
        for (int side : sides) near |= map[at + side] == 'g';
        price[at] = WEIGHT * (map[at] == 'g') + (near && strchr(COUNTED, map[at]));
    }
    search(find('S'), best[0]);
    printf("%d %d\n", best[0][find('F')] / WEIGHT, best[0][find('F')] % WEIGHT);
}
#else
#ifndef REBATE
#define REBATE 2
#endif
#ifndef FAR
#define FAR 1000000
#endif
int main() {
    int cases;
    for (scanf("%d", &cases); cases--;) {
        read('.');
        for (int at = 0; at < CELLS; at++) price[at] = map[at] == '#';
        int starts[] = {STRIDE + 1, find('$'), find('$', find('$') + 1)}, least = FAR;
        for (int i = 0; i < 3; i++) search(starts[i], best[i]);
        for (int at = 0; at < CELLS; at++) {
#ifndef SEALED
            if (best[0][at] < 0) continue;
#endif
            int sum = best[0][at] + best[1][at] + best[2][at] - REBATE * price[at];
            if (map[at] != '*' && sum < least) least = sum;
        }
#ifdef SEPARATE
        least = best[0][starts[1]] + best[0][starts[2]];
#endif
        printf("%d\n", least);
    }
}
#endif
