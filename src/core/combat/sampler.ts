import { addAtTurn, type Course } from './course'
import type { Fight } from './fight'
import { automatonOf, Fact, Kind, type Automaton, type DuelNode } from './rules/automaton'
import type { Script } from './rules/script'
import type { Random } from './sampling/random'
import { shotDrawOf, type ShotDraw } from './sampling/shot-draw'
import { addWeight } from './shots/distribution'
import type { Aim } from './shots/offense'
import type { Impact } from './shots/shot-table'
import { ENEMY, PLAYER, type Side } from './variables'

const DRAWN = -1
const MOST_AUTOMATON_SIZE = 120_000

let duelsPlayed = 0

/** How many duels this process has sampled. */
export function sampledDuelCount(): number {
  return duelsPlayed
}

/** Plays a fight over and over, drawing one branch of the automaton at each step. */
export class Sampler {
  duels = 0
  wins = 0
  private automaton: Automaton
  private aims: Aim[] = []
  /** By situation, and then by band of health. */
  private draws: (ShotDraw | undefined)[] = []
  private bandedDraws: (ShotDraw | undefined)[][] = []
  private lastTurn = 0
  private playerHealth = 0

  constructor(
    private readonly fight: Fight,
    private readonly random: Random,
    private readonly script: Script = fight.choreography.trimmed,
  ) {
    this.automaton = automatonOf(script)
  }

  play(count: number): void {
    for (let i = 0; i < count; i++) if (this.duel() === ENEMY) this.wins++
  }

  course(count: number): Course {
    const course = { wins: [], losses: [], draw: 0, healthLeft: new Map<number, number>(), duels: count }
    for (let i = 0; i < count; i++) {
      const fallen = this.duel()
      if (fallen === DRAWN) course.draw += 1 / count
      else addAtTurn(fallen === ENEMY ? course.wins : course.losses, this.lastTurn, 1 / count)
      if (fallen === ENEMY)
        addWeight(course.healthLeft, this.playerHealth / this.fight.maxHealth[PLAYER], 1 / count)
    }
    return course
  }

  /** The side that falls. */
  private duel(): Side | typeof DRAWN {
    if (this.automaton.size > MOST_AUTOMATON_SIZE) this.startAfresh()
    this.duels++
    duelsPlayed++
    const { random, script, draws } = this
    const { starts } = this.automaton
    const fullPlayer = this.fight.maxHealth[PLAYER]
    const fullEnemy = this.fight.maxHealth[ENEMY]
    let player = fullPlayer
    let enemy = fullEnemy
    let node = starts[(random.next() * starts.length) | 0]
    let impact: Impact | null = null
    let damage = 0
    let turn = 1

    for (;;) {
      let { kind } = node
      if (kind === Kind.Shot) {
        const draw = draws[node.situationIndex] ?? this.drawFor(node, player, enemy)
        impact = draw.draw(random)
        damage = draw.damage
        node = impact ? node.next : node.otherwise
        kind = node.kind
      }
      if (kind === Kind.Health) {
        const loss = node.loss ?? damage
        if (node.side === PLAYER) player = Math.min(fullPlayer, player - loss)
        else enemy = Math.min(fullEnemy, enemy - loss)
        if (player <= 0 || enemy <= 0) {
          this.lastTurn = turn
          this.playerHealth = player
          if (script.parts[node.side].health === 'mortal') return node.side
          player = Math.max(1, player)
          enemy = Math.max(1, enemy)
        }
        node = node.next
        kind = node.kind
      }
      if (kind === Kind.EndOfTurn) {
        if (++turn > script.maxTurns) return DRAWN
        node = node.next
      } else if (kind === Kind.Chance) {
        node = random.next() < node.chance ? node.next : node.otherwise
      } else if (kind === Kind.Question) {
        const { fact } = node
        if (fact === Fact.Outcome || fact === Fact.Multiplier)
          node = node.given(fact === Fact.Outcome ? impact!.outcome : impact!.multiplier)
        else node = node.given(fact === Fact.Damage ? damage : fact === Fact.PlayerHealth ? player : enemy)
      }
    }
  }

  private drawFor({ situationIndex, situation, side }: DuelNode, player: number, enemy: number): ShotDraw {
    const aim = (this.aims[situationIndex] ??= this.fight.offenses[side].aim(situation!))
    if (aim.only) return (this.draws[situationIndex] = shotDrawOf(aim.only))
    const band = aim.bandAt(player, enemy)
    if (band === null) return shotDrawOf(aim.tableAt(player, enemy))
    return ((this.bandedDraws[situationIndex] ??= [])[band] ??= shotDrawOf(aim.tableAt(player, enemy)))
  }

  /** Rules with very many states would otherwise fill the memory. No result depends on it. */
  private startAfresh(): void {
    this.automaton = automatonOf(this.script)
    this.aims = []
    this.draws = []
    this.bandedDraws = []
  }
}
