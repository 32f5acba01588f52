// What the sampler asks of the rules. src/core/combat/duel/sampling/machine.ts answers.

export declare function link(node: i32, answer: i32, link: usize): void
export declare function classOf(node: i32, answer: i32): i32
export declare function draw(node: i32, playerHealth: i32, enemyHealth: i32): usize
export declare function roll(impact: i32): i32
export declare function lookUp(lookup: i32, first: i32, count: i32, to: usize): void
export declare function random(): f64
export declare function ended(fallen: i32, turn: i32, playerHealth: i32): void
