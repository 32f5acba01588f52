/**
 * What can affect each fighter's health, proved from what formulas read and write. Cutting a script down
 * to that keeps the state small, and shows when the two sides can be solved apart.
 */
import type { Formula } from '../../../formula/expr'
import { compare } from '../../../formula/num'
import { memoize } from '../../../memo'
import { USUAL_ATTACK } from '../../fighters/armament'
import { both, other, SIDES, variablesIn, variablesInAll, type Both, type Side } from '../../variables'
import { isCondition } from './caps'
import {
  formulasOf,
  settledValue,
  triggerFormulas,
  type Part,
  type Script,
  type ScriptTrigger,
} from './script'
import { STATUS_VARIABLES } from './state'

/** From each thing in a duel to the things that it depends on. Those that start with `dice` are random. */
type Influences = Map<string, string[]>

function influencesOf(script: Script): Influences {
  const influences: Influences = new Map()
  const depends = (thing: string, ...on: string[]): void =>
    void memoize(influences, thing, () => []).push(...on)
  const isPushed = script.parts.some(({ triggers }) =>
    triggers.some((entry) => targetOf(entry, 0) === 'distance'),
  )

  for (const side of SIDES) {
    const part = script.parts[side]
    const foe = other(side)
    const reads = (formula: Formula): readonly string[] => variablesIn({ formula, owner: side })
    const gamble = (chance: Formula, name: string): string[] =>
      isSure(script, chance, side) ? [] : [`dice ${name}`]
    const shields = (of: Side): string[] =>
      script.parts[of].counters.flatMap((c) => (c.absorbs ? `${of}.${c.name}` : []))

    if (typeof script.initiative !== 'string') depends('order', ...reads(script.initiative))
    depends(`${side}.health`, `${foe} shoots`, `${side}.bleeding`, 'order', ...shields(side))
    for (const shield of shields(side)) depends(shield, `${foe} shoots`, ...shields(side))
    depends(`${side}.hitsTaken`, `${foe} shoots`)
    depends(`${side}.turnsFiring`, `${side} acts`)
    depends(`${side} shoots`, `dice ${side} shots`, `${side} acts`, `${side}.afraid`, ...part.shotReads)
    depends(`${side} acts`, `${side} walks`)
    for (const { when } of part.moves)
      depends(`${side} acts`, ...reads(when), ...gamble(when, `${side} moves`))
    depends(`${side} walks`, `${side}.stunned`, 'distance', 'order', ...reads(part.tempo))

    // Walking ends before the first shot, unless a push or a move that works from afar says otherwise.
    const reach = part.attacks[USUAL_ATTACK].optimalRange
    const actsFromAfar = part.attacks.some(({ shots, optimalRange }) => shots === 0 || optimalRange > reach)
    if (isPushed || script.startDistance > reach)
      depends('distance', `${side} ${isPushed || actsFromAfar ? 'acts' : 'walks'}`)

    part.triggers.forEach((trigger, index) => {
      const name = `${side} trigger ${index}`
      const { on, chance } = trigger.effect
      const event: Record<string, string> = {
        turn: 'order',
        use: `${side} acts`,
        attack: `${side} acts`,
        hit: `${side} shoots`,
        hitTaken: `${foe} shoots`,
      }
      const read = triggerFormulas(trigger).flatMap(reads)
      depends(targetOf(trigger, side), name)
      depends(name, event[on], ...read, ...gamble(chance, name))
      const struck = on === 'hit' ? foe : side
      if (!read.includes('dealt')) return
      depends(
        name,
        ...shields(struck),
        ...(script.parts[struck].health === 'floored' ? [`${struck}.health`] : []),
      )
    })
  }
  return influences
}

function isSure(script: Script, chance: Formula, owner: Side): boolean {
  const value = settledValue({ formula: chance, owner }, script.fixed)
  return value === null ? isCondition(chance) : compare(value, 0) <= 0 || compare(value, 1) >= 0
}

export function targetOf({ effect }: ScriptTrigger, owner: Side): string {
  if (effect.kind === 'status') return `${other(owner)}.${STATUS_VARIABLES[effect.apply]}`
  if (effect.change === 'distance') return 'distance'
  return `${effect.who === 'self' ? owner : other(owner)}.${effect.change}`
}

function causesOf(script: Script, sides: readonly Side[]): Set<string> {
  const influences = influencesOf(script)
  const found = new Set(sides.map((side) => `${side}.health`))
  for (const thing of found) for (const cause of influences.get(thing) ?? []) found.add(cause)
  return found
}

/** The script with all left out that cannot affect the health of `sides`. */
export function sliceFor(script: Script, sides: readonly Side[]): Script {
  const causes = causesOf(script, sides)
  const parts = both((side): Part => {
    const part = script.parts[side]
    const role =
      (['shoots', 'acts', 'walks'] as const).find((name) => causes.has(`${side} ${name}`)) ?? 'idle'
    const acts = role === 'acts' || role === 'shoots'
    const capFor = (count: keyof Part['caps']): number =>
      causes.has(`${side}.${count}`) ? part.caps[count] : 0
    const optimalRange = role === 'idle' ? 0 : part.attacks[USUAL_ATTACK].optimalRange
    return {
      role,
      health: causes.has(`${side}.health`) ? part.health : 'ignored',
      clip: acts ? part.clip : null,
      tempo: part.tempo,
      attacks: acts ? part.attacks : [{ shots: 0, minRange: 0, optimalRange }],
      moves: acts ? part.moves : [],
      triggers: part.triggers.filter((_, index) => causes.has(`${side} trigger ${index}`)),
      counters: part.counters.filter(({ name }) => causes.has(`${side}.${name}`)),
      shotReads: role === 'shoots' ? part.shotReads : [],
      caps: { hitsTaken: capFor('hitsTaken'), turnsFiring: capFor('turnsFiring') },
    }
  })
  const read = variablesInAll(formulasOf({ ...script, parts }))
  const fixed = new Map([...script.fixed].filter(([variable]) => read.includes(variable)))
  return { ...script, parts, fixed, turnCap: causes.has('turn') ? script.turnCap : 1 }
}

/** One script for each fighter's health, if no die bears on both; else null. */
export function independentSlices(script: Script): Both<Script> | null {
  const [ofPlayer, ofEnemy] = both((side) => causesOf(script, [side]))
  const sharesDice = [...ofPlayer].some((cause) => cause.startsWith('dice') && ofEnemy.has(cause))
  return sharesDice || canHurtBothAtOnce(script) ? null : both((side) => sliceFor(script, [side]))
}

/** The two sides are joined by comparing the moments in which they fall, so those must differ. */
function canHurtBothAtOnce({ parts }: Script): boolean {
  return SIDES.some((actor) => {
    const hurt = (owner: Side, events: readonly string[]): string[] =>
      parts[owner].triggers
        .filter(({ effect }) => events.includes(effect.on))
        .map((entry) => targetOf(entry, owner))
    const inAction = [...hurt(actor, ['use', 'attack', 'hit']), ...hurt(other(actor), ['hitTaken'])]
    const onTurn = hurt(actor, ['turn'])
    return inAction.includes(`${actor}.health`) || SIDES.every((side) => onTurn.includes(`${side}.health`))
  })
}

const flooredScripts = new WeakMap<Script, Both<Script>>()

/** The script in which one side's health stops at 1. */
export function flooredScript(script: Script, floored: Side): Script {
  return memoize(flooredScripts, script, () => both((side) => withFloor(script, side)))[floored]
}

function withFloor(script: Script, floored: Side): Script {
  const parts = both((side): Part =>
    side === floored ? { ...script.parts[side], health: 'floored' } : script.parts[side],
  )
  return sliceFor({ ...script, parts }, [other(floored)])
}
