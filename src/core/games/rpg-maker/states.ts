/** States, buffs and debuffs, as statuses. */
import type { Json, JsonObject } from '../../project/document'
import { mentionsOf } from '../../project/mentions'
import { memoize } from '../../memo'
import { formula, unlessEmpty, wholeAt, within, decimalAt, type Draft } from '../origin'
import { CANNOT_MOVE, SCOPE, TRAIT } from './codes'
import type { Context } from './context'
import { ATTACK_SKILL, KNOCKOUT, PARAM_NAMES, type Entry } from './database'
import { identityOf, type Row } from './fighter-fields'
import { namedBy } from './loadout'
import { buffId, debuffId, ratedStat, stacksOf, stateId } from './names'
import { Traits } from './traits'

type State = Entry<'States'>

/** By restriction. */
const CONFUSES = [undefined, 'foes', 'anyone', 'allies']
/** By the timing of its removal. */
const TIMINGS = [undefined, 'action', 'turn']

const confuses = ({ restriction }: State): boolean => CONFUSES[restriction] !== undefined

export function statusRows(context: Context): Row[] {
  const states = [...context.database.States.values()].filter(({ id }) => id !== KNOCKOUT)
  const resisters = new Map<number, string[]>()
  for (const state of states)
    for (const id of namedBy([state], TRAIT.stateResist))
      memoize(resisters, id, () => []).push(stacksOf('self', stateId(state.id)))
  // The game obeys the highest restriction, and a battle the last status that confuses.
  const confusing = states.filter(confuses).sort((a, b) => b.restriction - a.restriction || b.id - a.id)
  const ordered = states.map((state) => (confuses(state) ? confusing.pop()! : state))
  return [...ordered.map((state) => stateRow(context, state, resisters.get(state.id) ?? [])), ...buffRows()]
}

function stateRow(context: Context, state: State, resisters: readonly string[]): Row {
  const { spot, restriction, minTurns, maxTurns } = state
  const id = stateId(state.id)
  const traits = new Traits(context, [state])
  const timing = TIMINGS[state.autoRemovalTiming]
  const turnsAt = (key: 'minTurns' | 'maxTurns', turns: number): Draft[string] =>
    wholeAt(within(spot, key), Math.max(0, turns))
  const chance = decimalAt(within(spot, 'chanceByDamage'), state.chanceByDamage / 100, {
    scale: 100,
    whole: true,
  })
  const shakenOff = { on: 'hitTaken', remove: id, who: 'self', chance: formula`${chance} * (dealt > 0)` }
  const isStill = restriction >= CANNOT_MOVE
  if (confuses(state) && context.database.Skills.get(ATTACK_SKILL)!.scope !== SCOPE.enemy)
    traits.unmodelled.push('Attack is not for one enemy in this game, so a confused attack is only close.')
  if (traits.basicSkill) traits.unmodelled.push('The attack skill that this state gives is left out.')
  return {
    ...identityOf(id, state),
    turns: timing && {
      min: turnsAt('minTurns', minTurns),
      max: turnsAt('maxTurns', Math.max(minTurns, maxTurns)),
    },
    timing,
    restarts: timing && true,
    skips: isStill ? 1 : undefined,
    confuses: CONFUSES[restriction],
    blocks: unlessEmpty(traits.seals),
    endsWhen:
      [...(state.removeByRestriction ? ['self.restricted'] : []), ...resisters].join(' or ') || undefined,
    lasting: !state.removeAtBattleEnd || undefined,
    stats: unlessEmpty({
      ...traits.stats,
      ...(restriction > 0 && { restricted: 1 }),
      ...(isStill && { cannotMove: 1 }),
    }),
    extraTypes: unlessEmpty(traits.elements),
    ...traits.fields,
    effects: unlessEmpty([...traits.attackEffects, ...(state.removeByDamage ? [shakenOff] : [])]),
  }
}

function buffRows(): Row[] {
  return PARAM_NAMES.flatMap((name, param) =>
    [
      {
        id: buffId(param),
        name: `${name} up`,
        opposes: debuffId(param),
        boost: { [ratedStat(param)]: 0.25 },
      },
      {
        id: debuffId(param),
        name: `${name} down`,
        opposes: buffId(param),
        boost: { [ratedStat(param)]: -0.25 },
      },
    ].map((row) => ({ ...row, stacks: 2, timing: 'action' })),
  )
}

/** The statuses, but for the buffs and debuffs that no other row names. The game has no rows for those. */
export function withoutIdleBuffs(lists: ReadonlyMap<string, readonly JsonObject[]>): JsonObject[] {
  const buffs = new Set<Json | undefined>(buffRows().map(({ id }) => id as string))
  const text = JSON.stringify([...lists.values()].flat().filter(({ id }) => !buffs.has(id)))
  const named = new Set<Json | undefined>(text.match(/(?:de)?buff-\w+/g))
  return lists.get('statuses')!.flatMap((row) => {
    if (!buffs.has(row.id)) return [row]
    const { opposes, ...alone } = row
    return named.has(row.id) ? [named.has(opposes) ? row : alone] : []
  })
}

/** A database keeps states for its events and for later, so one that no battle applies is no slip. */
export function withSparesMarked(lists: ReadonlyMap<string, readonly JsonObject[]>): JsonObject[] {
  const applied = new Set<Json | undefined>(
    mentionsOf(Object.fromEntries(lists) as JsonObject, 'statuses', false)
      .filter(({ path }) => path.at(-1) === 'apply')
      .map(({ name }) => name),
  )
  return lists.get('statuses')!.map((row) => (applied.has(row.id) ? row : { ...row, spare: true }))
}
