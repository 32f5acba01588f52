import { sumOf } from '../../arithmetic'
import { compare, type Num } from '../../formula/num'
import { LIMITS } from '../limits'
import type { Gauntlet, Member, Party } from '../resolved'
import type { Numeric, WrittenRow } from '../schema'
import { quoted } from '../spelling'
import { checkGear } from './heroes'
import { resolveAim, resolveMoves } from './moves'
import { AT_LEAST_ONE, NOT_NEGATIVE, onlyWritten, Reader } from './reader'
import { resolveBasics, rowReader } from './row'
import type { Stage } from './stages'

type WrittenMember = NonNullable<WrittenRow<'parties'>['members']>[number]
type WrittenStep = NonNullable<WrittenRow<'gauntlets'>['steps']>[number]

const GEAR = ['weapon', 'armor', 'ammo'] as const

function tierOf(row: Reader<{ tier?: Numeric }>, stage: Stage | undefined): number | null {
  return row.data.tier === 'all' ? null : (stage?.own.tier ?? null)
}

function checkAmmo(member: Reader<WrittenMember>, ammo: string, weapon: string | undefined): void {
  const { log, ids, written } = member.context
  const index = ids.positionOf('ammo', ammo)
  if (index === undefined) {
    const known = written.ammo?.flatMap(({ id }) => id ?? []) ?? []
    return member.error(
      'ammo',
      `There is no ammunition ${quoted(ammo)}. ${log.speller.advise(ammo, known, 'Add it under Ammunition, or remove it here.')}`,
    )
  }
  ids.dependOn('ammo', ammo, member.pathTo('ammo'))
  const { caliber } = written.ammo![index]
  if (written.weapons?.[ids.positionOf('weapons', weapon ?? '') ?? -1]?.caliber !== caliber)
    member.error(
      'ammo',
      `Its weapon does not fire the caliber ${quoted(caliber ?? '')}. Change one of the two.`,
    )
}

function resolveMember(member: Reader<WrittenMember>): Member[] {
  const { context, data, path } = member
  const { ids, written } = context
  if ((data.hero === undefined) === (data.enemy === undefined)) {
    const fault =
      data.hero === undefined
        ? 'This member is nobody yet. Give it a "hero" or an "enemy".'
        : 'A member cannot be both a hero and an enemy. Make it two members.'
    member.error(data.hero === undefined ? 'hero' : 'enemy', fault)
    return []
  }
  const [list, key] =
    data.hero === undefined ? (['enemies', 'enemy'] as const) : (['heroes', 'hero'] as const)
  const id = data[key]!
  const index = ids.positionOf(list, id)
  if (index === undefined) return []
  ids.dependOn(list, id, member.pathTo(key))
  if (list === 'heroes') {
    checkGear(member, written.heroes![index])
    if (data.ammo !== undefined) checkAmmo(member, data.ammo, data.weapon ?? written.heroes![index].weapon)
  } else {
    for (const gear of GEAR)
      if (data[gear] !== undefined)
        member.warn(gear, 'Only a hero takes gear from its member, so this has no effect. Remove it.')
  }
  const level = member.number('level')
  if (data.moves) {
    member.cells.dependsOnTier = true
    const { cells } = rowReader(context, written[list]![index], [list, index], level ?? member.cells.level)
    resolveMoves(new Reader(data.moves, member.pathTo('moves'), cells))
  }
  const { weapon, armor, ammo } = list === 'heroes' ? data : ({} as WrittenMember)
  const own = onlyWritten({
    level,
    moves: data.moves,
    aim: resolveAim(member),
    writtenAim: data.aim,
    weapon,
    armor,
    ammo,
  })
  return [
    {
      list,
      id,
      count: member.whole('count', NOT_NEGATIVE) ?? 1,
      back: member.whole('back', NOT_NEGATIVE) ?? 0,
      path,
      ...own,
    },
  ]
}

export function resolveParty(row: Reader<WrittenRow<'encounters'>>, stage: Stage | undefined): Party {
  const { context, data, path } = row
  const members = row
    .each('members')
    .flatMap(resolveMember)
    .filter(({ count }) => count > 0)
  const count = sumOf(members.map((member) => member.count))
  if (count === 0 && !context.log.hasFailed(path[0], path[1]))
    row.error('members', 'Nobody is on this side. Add a member.')
  if (count > LIMITS.fightersOnSide)
    row.error(
      'members',
      `These are ${count} fighters, and the limit is ${LIMITS.fightersOnSide} a side. Let one stronger fighter stand for several.`,
    )
  const supplies = row.within(data.supplies ?? {}, 'supplies')
  const terrain = path[0] === 'encounters' ? (data.terrain ?? null) : null
  if (terrain !== null) context.ids.dependOn('terrains', terrain, row.pathTo('terrain'))
  return {
    ...resolveBasics(row),
    tier: tierOf(row, stage),
    members,
    supplies: new Map(
      Object.keys(supplies.data).map((name) => [name, supplies.whole(name, NOT_NEGATIVE) ?? 0]),
    ),
    terrain,
  }
}

function notNegative(step: Reader<WrittenStep>, key: 'oneOf' | 'rest'): Map<string, Num> {
  const numbers = step.numbers(key)
  for (const [name, value] of numbers)
    if (compare(value, 0) < 0)
      step.context.log.error(step.pathTo(key, name), 'This cannot be negative. Write 0 or more.')
  return numbers
}

function resolveStep(step: Reader<WrittenStep>): Gauntlet['steps'] {
  const { context, data } = step
  const [kind, second] = (['encounter', 'oneOf', 'rest'] as const).filter((key) => data[key] !== undefined)
  if (!kind || second) {
    step.error(
      second ?? 'encounter',
      second
        ? `One step cannot have both "${kind}" and "${second}". Make it two steps.`
        : 'This step does nothing yet. Give it an "encounter", a "oneOf" or a "rest".',
    )
    return []
  }
  const times = step.whole('times', AT_LEAST_ONE) ?? 1
  if (kind === 'rest') {
    const known = ['health', ...context.vocabulary.counters]
    for (const name of Object.keys(data.rest!).filter((key) => !known.includes(key)))
      context.log.error(
        step.pathTo('rest', name),
        `There is no counter ${quoted(name)}. ${context.log.speller.offer(name, known)}`,
      )
    if (times > 1)
      step.warn('times', 'A rest is taken once, so this has no effect. Raise its shares instead.')
    return [{ kind, shares: notNegative(step, 'rest'), raise: data.raise ?? false }]
  }
  const choices = kind === 'oneOf' ? notNegative(step, kind) : new Map([[data.encounter!, 1]])
  if ([...choices.values()].every((weight) => weight === 0))
    step.error(kind, 'No encounter can be drawn. Give one a weight above 0.')
  for (const id of choices.keys()) context.ids.dependOn('encounters', id, step.pathTo(kind))
  return [{ kind: 'battle', oneOf: choices, times }]
}

export function resolveGauntlet(row: Reader<WrittenRow<'gauntlets'>>, stage: Stage | undefined): Gauntlet {
  const steps = row.each('steps').flatMap(resolveStep)
  const battles = sumOf(steps.map((step) => (step.kind === 'battle' ? step.times : 0)))
  if (battles === 0 && !row.context.log.hasFailed('gauntlets', row.path[1]))
    row.error('steps', 'There is no battle in this gauntlet. Add a step with an "encounter".')
  if (battles > LIMITS.battlesInGauntlet)
    row.error(
      'steps',
      `These are ${battles} battles, and the limit is ${LIMITS.battlesInGauntlet}. Split the gauntlet at a full rest.`,
    )
  return { ...resolveBasics(row), tier: tierOf(row, stage), steps }
}
