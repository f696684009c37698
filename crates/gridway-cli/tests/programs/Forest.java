package 백준.숲; // 맞는 풀이. class Decoy { void main() }

import java.util.*;

class Helper { static final String NOTE = "} public class \"Other\" {"; }

public class 숲속의데이트 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        String map = "*".repeat(w + 1);
        for (int row = 0; row < h; row++) map += in.next() + "*";
        map += "*".repeat(w + 1);
        int[] sides = {1, -1, w + 1, -w - 1};
        boolean[] done = new boolean[map.length()];
        PriorityQueue<int[]> queue = new PriorityQueue<>(Arrays::compare);
        for (queue.add(new int[] {0, 0, map.indexOf('S')}); map.charAt(queue.peek()[2]) != 'F'; ) {
            int[] at = queue.poll();
            if (done[at[2]]) continue;
            done[at[2]] = true;
            for (int side : sides) {
                int next = at[2] + side, near = 0;
                if (map.charAt(next) == '*') continue;
                for (int other : sides) if (map.charAt(next) == '.' && map.charAt(next + other) == 'g') near = 1;
                queue.add(new int[] {at[0] + (map.charAt(next) == 'g' ? 1 : 0), at[1] + near, next});
            }
        }
        System.out.println(queue.peek()[0] + " " + queue.peek()[1]);
    }
}
