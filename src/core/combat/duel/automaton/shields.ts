/**
 * Each value of a counter is a state, so a large shield would swamp the automaton. One that no formula reads can
 * be taken out of it: counted as health, or kept beside the health by the sampler.
 */
import { memoize } from '../../../memo'
import { both, SIDES, type Both, type Side } from '../../variables'
import { variablesReadBy, type Part, type Script, type ScriptCounter } from './script'
import { targetOf } from './slice'

function shieldsOf({ parts }: Script, side: Side): ScriptCounter[] {
  return parts[side].counters.filter(({ absorbs }) => absorbs)
}

function unshielded(part: Part): Part {
  return { ...part, counters: part.counters.filter(({ absorbs }) => !absorbs) }
}

/** A script without some shields, and the health that each side gains for them. */
export interface ShieldsAsHealth {
  readonly script: Script
  readonly points: Both<number>
}

/** Shields are as good as health where only shots touch either, and nothing tells the two apart. Null if none is. */
export function shieldsAsHealth(script: Script): ShieldsAsHealth | null {
  if (SIDES.every((side) => shieldsOf(script, side).length === 0)) return null
  const changed = SIDES.flatMap((owner) => script.parts[owner].triggers.map((one) => targetOf(one, owner)))
  const used = [...variablesReadBy(script), ...changed]
  const points = both((side) => {
    const shields = shieldsOf(script, side)
    if (shields.length === 0 || shields.some(({ name }) => used.includes(`${side}.${name}`))) return null
    const total = shields.reduce((sum, { start }) => sum + start, 0)
    const tellsApart = ['dealt', `${side}.health`, `${side}.bleeding`].some((one) => used.includes(one))
    return (total > 0 && tellsApart) || total > MAX_POINTS ? null : total
  })
  if (points.every((total) => total === null)) return null
  const parts = both((side) => (points[side] === null ? script.parts[side] : unshielded(script.parts[side])))
  return { script: { ...script, parts }, points: both((side) => points[side] ?? 0) }
}

/** With the most health that a fighter may have, it still fits the solver's integers. */
const MAX_POINTS = 70_000_000

const keptOutside = new WeakMap<Script, Script>()

/** The script in which the sampler keeps each shield that it can. */
export function withShieldsOutside(script: Script): Script {
  return memoize(keptOutside, script, () => {
    const parts = both((side): Part => {
      const shield = shieldToKeepOutside(script, side)
      return shield ? { ...unshielded(script.parts[side]), shield } : script.parts[side]
    })
    return parts.some(({ shield }) => shield) ? { ...script, parts } : script
  })
}

function shieldToKeepOutside(script: Script, side: Side): ScriptCounter | null {
  const [shield, ...more] = shieldsOf(script, side)
  if (!shield || more.length > 0 || shield.max > MAX_POINTS) return null
  return variablesReadBy(script).has(`${side}.${shield.name}`) ? null : shield
}

const LARGE = 64

/** Whether sampling is many times quicker than following every value of a shield. */
export function hasLargeShield(script: Script): boolean {
  return withShieldsOutside(script).parts.some(({ shield }) => shield && shield.max >= LARGE)
}
