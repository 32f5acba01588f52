// The sampler's exports. `Exports` in src/core/combat/duel/sampling/machine.ts says what each does.
import { Aim } from './aim'
import { Classes } from './classes'
import { Draw } from './draw'
import { CHANCE, Link, Node } from './graph'
import { Lookup } from './lookup'
import { thresholdOf } from './random'

export { begin, keepDraw, setShield, pause, play, totalsAt } from './duel'
export { randomWord, seed, seedWord } from './random'

export function newNode(id: i32, kind: u8, fact: u8, detail: f64): Node {
  return new Node(id, kind, fact, kind === CHANCE ? <usize>thresholdOf(detail) : <usize>(<i64>detail))
}

export function setLink(
  link: Link,
  node: usize,
  hurt: i32,
  playerLoss: i32,
  enemyLoss: i32,
  turnsEnded: u16,
): void {
  link.node = node
  link.hurtsPlayer = hurt === 0 ? -1 : 0
  link.hurtsEnemy = hurt === 1 ? -1 : 0
  link.playerLoss = playerLoss
  link.enemyLoss = enemyLoss
  link.turnsEnded = turnsEnded
}

export function newClasses(): Classes {
  return new Classes()
}

export function newAim(): Aim {
  return new Aim()
}

export function newDraw(size: i32): Draw {
  return new Draw(size)
}

export function newLookup(id: i32, size: i32, results: Draw | null): Lookup {
  return new Lookup(id, size, results)
}

export function setResult(draw: Draw, index: i32, chance: f64, damage: i32, outcome: i32, impact: i32): void {
  draw.set(index, chance, damage, outcome, impact)
}

export function balance(draw: Draw): void {
  draw.balance()
}
