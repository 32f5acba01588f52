import { firstFew } from '../../wording/lists'
import { TRAIT } from './codes'
import { ATTACK_SKILL, type Database, type TraitHolder } from './database'
import { namedBy, type Gear } from './loadout'
import { Names } from './names'
import { ScriptReader } from './script/read'

/** What one row's translation needs to know of the others. */
export interface Context {
  readonly database: Database
  readonly names: Names
  readonly scripts: ScriptReader
  /** Without a plugin to read them, note tags do nothing. */
  readonly mayHavePlugins: boolean
  /** The skills that are someone's Attack command. */
  readonly attackSkills: ReadonlySet<number>
  /** The gear that gives its wearer a skill. */
  readonly grantingGear: readonly Gear[]
  /** Some gear lowers its wearer's maximum health. */
  readonly hasFrailGear: boolean
  readonly sealedSkills: ReadonlySet<number>
  /** What is sealed for good, by something other than a state. */
  readonly fixedSeals: { readonly skills: ReadonlySet<number>; readonly types: ReadonlySet<number> }
}

export function contextOf(database: Database, mayHavePlugins: boolean): Context {
  const { Actors, Classes, Weapons, Armors, Enemies, States } = database
  const fixed = [Actors, Classes, Weapons, Armors, Enemies].flatMap((table): TraitHolder[] => [
    ...table.values(),
  ])
  const all = [...fixed, ...States.values()]
  const names = new Names(database)
  return {
    database,
    names,
    scripts: new ScriptReader(database, names),
    mayHavePlugins,
    attackSkills: new Set([ATTACK_SKILL, ...namedBy(all, TRAIT.attackSkill)]),
    grantingGear: [...Weapons.values(), ...Armors.values()].filter(
      (gear) => namedBy([gear], TRAIT.addSkill).length > 0,
    ),
    hasFrailGear: [...Weapons.values(), ...Armors.values()].some(({ params }) => params[0] < 0),
    sealedSkills: new Set(namedBy(all, TRAIT.sealSkill)),
    fixedSeals: {
      skills: new Set(namedBy(fixed, TRAIT.sealSkill)),
      types: new Set(namedBy(fixed, TRAIT.sealSkillType)),
    },
  }
}

const NOTE_TAG = /<([^<>:\n/][^<>:\n]{0,60})(?::[^<>]*)?>/g
export const MAX_LISTED = 5

export function noteTagReasons({ mayHavePlugins }: Context, note: string = ''): string[] {
  if (!mayHavePlugins || !note.includes('<')) return []
  const tags = [...new Set(Array.from(note.matchAll(NOTE_TAG), ([, tag]) => `<${tag.trim()}>`))]
  return tags.length > 0 ? [`Note tags for plugins are not read: ${firstFew(tags, MAX_LISTED)}.`] : []
}
