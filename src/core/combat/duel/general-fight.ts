/** A fight that the duel solver does not understand, played by the general rules. */
import { memoize, type Trie } from '../../memo'
import { unlessThrown } from '../../problem'
import { hashWords } from '../content-key'
import { TooManyStates } from '../play/every-luck'
import { walkExactly } from '../play/exact-walk'
import { BattleSampler } from '../play/sampler'
import type { Battle } from '../rules/battle'
import { compileBattle } from '../rules/compile/compile'
import { DRAW, HEALTH_LEFT, LOSS, TURNS, WIN } from '../rules/figures'
import { withFloor } from '../setup/duel'
import { battleKey } from '../setup/key'
import type { BattleSetup } from '../setup/types'
import { addWeight } from '../shots/distribution'
import type { Side } from '../variables'
import { addAtTurn, meanWithError, NOTABLY_CUT_SHORT, type Course } from './course'
import { exactScoreOf, type FightSampler, type Score } from './score'

/** How the duels of one fight end, each with its weight. */
class Endings {
  private readonly wins: number[] = []
  private readonly losses: number[] = []
  private readonly lengths = new Map<number, number>()
  private readonly healthLeft = new Map<number, number>()
  private readonly sums = { win: 0, draw: 0, ranOut: 0, health: 0, health2: 0, turns: 0, turns2: 0 }

  constructor(private readonly maxTurns: number) {}

  add(figures: Float64Array, turns: number, weight: number): void {
    const { sums } = this
    addWeight(this.lengths, turns, weight)
    // One that ends before its first turn is charted in that turn.
    if (figures[LOSS] === 1) addAtTurn(this.losses, Math.max(1, turns), weight)
    if (figures[DRAW] === 1) sums.draw += weight
    if (figures[DRAW] === 1 && turns === this.maxTurns) sums.ranOut += weight
    if (figures[WIN] !== 1) return
    const health = figures[HEALTH_LEFT]
    addAtTurn(this.wins, Math.max(1, turns), weight)
    addWeight(this.healthLeft, health, weight)
    sums.win += weight
    sums.health += weight * health
    sums.health2 += weight * health ** 2
    sums.turns += weight * turns
    sums.turns2 += weight * turns ** 2
  }

  /** `duels` is how many were sampled, or 0 where the weights are exact chances. */
  score(duels: number): Score {
    const { win, draw, health, health2, turns, turns2 } = this.sums
    if (duels === 0) return exactScoreOf(win, draw, health, turns)
    return {
      win: win / duels,
      draw: draw / duels,
      healthLeft: health / duels,
      winTurns: turns / duels,
      sample: { duels, healthLeftSquared: health2 / duels, winTurnsSquared: turns2 / duels },
    }
  }

  course(duels: number): Course {
    const share = (weight: number): number => weight / Math.max(1, duels)
    const shares = (weights: ReadonlyMap<number, number>): [number, number][] =>
      [...weights].map(([value, weight]) => [value, share(weight)])
    const length = meanWithError(shares(this.lengths), duels)
    return {
      wins: this.wins.map(share),
      losses: this.losses.map(share),
      draw: share(this.sums.draw),
      healthLeft: new Map(shares(this.healthLeft)),
      duels,
      length: share(this.sums.ranOut) >= NOTABLY_CUT_SHORT ? { ...length, atLeast: true } : length,
    }
  }
}

class GeneralSampler implements FightSampler {
  duels = 0
  private readonly endings: Endings
  private readonly seed: number

  constructor(
    private readonly fight: GeneralFight,
    stream: string,
  ) {
    this.endings = new Endings(fight.setup.arena.maxTurns)
    this.seed = hashWords(stream)[0]
  }

  play(count: number): void {
    if (count <= 0) return
    const sampler = new BattleSampler(this.fight.battle, this.seed)
    for (const goal = this.duels + count; this.duels < goal; this.duels++) {
      const figures = sampler.play(this.duels)
      this.endings.add(figures, figures[TURNS], 1)
    }
  }

  get score(): Score {
    return this.endings.score(this.duels)
  }

  course(count: number): Course {
    this.play(count)
    return this.endings.course(this.duels)
  }
}

/** A cell may hold thousands of fights, and only the latest stays compiled. */
let latest: { readonly fight: GeneralFight; readonly battle: Battle } | undefined

export class GeneralFight {
  /** Equal for fights that give the same figures. It also seeds the sampler. */
  readonly key: string
  private readonly walks = new Map<number, Endings | null>()

  constructor(readonly setup: BattleSetup) {
    this.key = battleKey(setup)
  }

  get battle(): Battle {
    if (latest?.fight !== this) latest = { fight: this, battle: compileBattle(this.setup) }
    return latest.battle
  }

  within<Value>(fights: Trie<Value>): Trie<Value> {
    return fights.at(this.key)
  }

  floored(side: Side): GeneralFight {
    return new GeneralFight(withFloor(this.setup, side))
  }

  sampler(stream: string): FightSampler {
    return new GeneralSampler(this, stream)
  }

  /** Null where it would take more than `mostSteps`, or too much memory. */
  exactScore(mostSteps: number): Score | null {
    return this.walk(mostSteps)?.score(0) ?? null
  }

  exactCourse(mostSteps: number): Course | null {
    return this.walk(mostSteps)?.course(0) ?? null
  }

  private walk(mostSteps: number): Endings | null {
    return memoize(this.walks, mostSteps, () => {
      const endings = new Endings(this.setup.arena.maxTurns)
      const note = (figures: Float64Array, turns: number, chance: number): void =>
        endings.add(figures, Math.round(turns), chance)
      const means = unlessThrown(TooManyStates, () => walkExactly(this.battle, mostSteps, undefined, note))
      return means ? endings : null
    })
  }
}
