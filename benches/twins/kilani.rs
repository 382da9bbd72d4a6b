//! Kilani and the Game by hand: a queue for each player, and the map itself holds the marks.

mod common;

use common::{neighbours, Words};

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    let players: usize = input.number();
    let speeds: Vec<usize> = (0..players).map(|_| input.number()).collect();
    let mut grid = input.grid(rows, cols, 1, b'#');
    let mut queues = vec![Vec::new(); players];
    let mut heads = vec![0; players];
    for (at, &cell) in grid.iter().enumerate().filter(|(_, &cell)| cell >= b'1') {
        queues[usize::from(cell - b'1')].push(at as u32);
    }
    while (0..players).any(|player| heads[player] < queues[player].len()) {
        for (player, queue) in queues.iter_mut().enumerate() {
            for _ in 0..speeds[player] {
                let wave = heads[player]..queue.len();
                if wave.is_empty() {
                    break;
                }
                heads[player] = queue.len();
                for index in wave {
                    for next in neighbours(queue[index] as usize, cols + 2) {
                        if grid[next] == b'.' {
                            grid[next] = b'#';
                            queue.push(next as u32);
                        }
                    }
                }
            }
        }
    }
    let counts: Vec<String> = queues.iter().map(|queue| queue.len().to_string()).collect();
    println!("{}", counts.join(" "));
}
