import { Draw } from './draw'

const MAX_BANDS = 8
const BEYOND_HEALTH = 1 << 30

/** A shot's table over a rectangle of the two healths. */
@unmanaged
class Band {
  draw: Draw = changetype<Draw>(0)
  playerStart: i32 = 0
  playerEnd: i32 = 0
  enemyStart: i32 = 0
  enemyEnd: i32 = 0
}

/** A shot in one situation, which many nodes share. Each fight gives it tables of its own. */
@unmanaged
export class Aim {
  private fight: i32 = 0
  /** The table, where health makes no difference. */
  private only: Draw | null = null
  private count: i32 = 0
  private bands: usize = heap.alloc(offsetof<Band>() * MAX_BANDS)

  find(fight: i32, player: i32, enemy: i32): Draw | null {
    if (this.fight !== fight) return null
    if (this.only) return this.only
    for (let i = 0; i < this.count; i++) {
      const band = changetype<Band>(this.bands + offsetof<Band>() * i)
      if (
        player >= band.playerStart &&
        player < band.playerEnd &&
        enemy >= band.enemyStart &&
        enemy < band.enemyEnd
      )
        return band.draw
    }
    return null
  }

  keep(fight: i32, draw: Draw, playerStart: i32, playerEnd: i32, enemyStart: i32, enemyEnd: i32): void {
    if (this.fight !== fight) this.count = 0
    this.fight = fight
    this.only = max(playerStart, enemyStart) === 1 && min(playerEnd, enemyEnd) === BEYOND_HEALTH ? draw : null
    if (this.count === MAX_BANDS) return
    const band = changetype<Band>(this.bands + offsetof<Band>() * this.count++)
    band.draw = draw
    band.playerStart = playerStart
    band.playerEnd = playerEnd
    band.enemyStart = enemyStart
    band.enemyEnd = enemyEnd
  }
}
