// The sampler's exports. `Exports` in src/core/combat/sampling/machine.ts says what each does.
import { Draw } from './draw'
import { Aim, CHANCE, Node, SHOT } from './graph'
import { thresholdOf } from './random'
import { Table } from './table'

export { begin, keepDraw, pause, play, winCount } from './duel'
export { randomWord, seed, seedWord } from './random'

export function newNode(
  id: i32,
  kind: i32,
  subject: i32,
  amount: f64,
  dealsDamage: bool,
  shared: usize,
): Node {
  const aim = changetype<Aim | null>(kind === SHOT ? shared : 0)
  const classes = changetype<Table | null>(kind !== SHOT ? shared : 0)
  return new Node(
    id,
    kind,
    subject,
    kind === CHANCE ? <i32>thresholdOf(amount) : <i32>amount,
    dealsDamage,
    aim,
    classes,
  )
}

export function newTable(): Table {
  return new Table()
}

export function link(node: Node, succeeds: bool, next: usize, turns: i32): void {
  node.link(succeeds, next, turns)
}

export function newAim(): Aim {
  return new Aim()
}

export function newDraw(size: i32): Draw {
  return new Draw(size)
}

export function setResult(draw: Draw, index: i32, chance: f64, damage: i32, outcome: i32, impact: i32): void {
  draw.set(index, chance, damage, outcome, impact)
}

export function balance(draw: Draw): void {
  draw.balance()
}
