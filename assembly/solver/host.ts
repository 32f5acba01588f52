// What the solver asks of the rules. `Host` in src/core/combat/duel/exact/machine.ts says what each does.

export declare function tooLarge(): void
export declare function describe(node: i32): void
export declare function bind(slot: i32): bool
export declare function follow(node: i32, row: i32, rowEnd: i32, column: i32, columnEnd: i32): void
export declare function fell(direction: i32, time: i32, chance: f64, healthLost: f64): void
export declare function fellAt(index: i32, time: i32, chance: f64): void
export declare function drewAt(index: i32, chance: f64): void
export declare function stood(time: i32, lowest: i32, chances: usize, count: i32): void
