//! Codeforces 1105D, Kilani and the Game: <https://codeforces.com/problemset/problem/1105/D>
//!
//! The players take turns, and each floods as many waves as its speed.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000, p in 4..4
//!         list of p numbers in 1..10^9
//!         grid n by m, open ".", wall "#", some "1234"
//! limits: 2 s, 256 MB
//! ```

use gridflood::frontier::{Frontier, Maze};

fn main() {
    gridflood::run(|input, out| {
        let (size, players) = (input.size()?, input.number()?);
        let speeds = (0..players).map(|_| input.number()).collect::<Result<Vec<_>, _>>()?;
        let maze = Maze::new(&input.grid(size, b".#123456789")?, b'#');
        let mut is_free = maze.map_values(|&cell| cell == b'.');
        let castles = |player| Frontier::over(&maze).from(maze.cells_of(b'1' + player as u8));
        let mut queues: Vec<_> = (0..players).map(castles).collect();
        let mut counts = vec![0; players];
        while queues.iter_mut().any(|queue| queue.next_wave()) {
            for (player, queue) in queues.iter_mut().enumerate() {
                for _ in 0..speeds[player] {
                    if !queue.next_wave() {
                        break;
                    }
                    while let Some(here) = queue.pop_in_wave() {
                        counts[player] += 1;
                        for next in maze.neighbours_of(here) {
                            queue.offer_if(std::mem::take(&mut is_free[next]), next);
                        }
                    }
                }
            }
        }
        out.row(counts);
        Ok(())
    });
}
