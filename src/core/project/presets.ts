import presets from '../../../resources/presets.json'
import type { JsonObject, ProjectDocument } from './document'
import { CURRENT_FORMAT } from './format-version'
import { childOf, entriesOf } from './json'
import type { PresetName } from './schema'

export type { PresetName }

export interface Preset {
  readonly name: PresetName
  readonly title: string
  readonly description: string
  readonly rules: JsonObject
}

const preset = (name: PresetName, title: string, description: string): Preset => ({
  name,
  title,
  description,
  rules: presets[name],
})

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  '2d10': preset(
    '2d10',
    'Survival RPG',
    'Two d10 against a difficulty, criticals, range, and armor that subtracts.',
  ),
  d20: preset('d20', 'Tabletop d20', 'A d20 against armor class. A natural 20 rolls the damage dice twice.'),
  action: preset(
    'action',
    'Action RPG',
    'Every swing lands, skill earns criticals, and armor works as a ratio.',
  ),
  capped: preset(
    'capped',
    'Percent to hit',
    'Accuracy minus defense is the chance to hit, held within 5% to 95%.',
  ),
  graze: preset(
    'graze',
    'Grazes and criticals',
    'A growing advantage turns misses into grazes, hits and criticals.',
  ),
  'rpg-maker': preset(
    'rpg-maker',
    'RPG Maker',
    'The battles of RPG Maker MV and MZ: orders, then turns by speed, with HP, MP and TP.',
  ),
}

export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[]

export function isPresetName(name: unknown): name is PresetName {
  return typeof name === 'string' && Object.hasOwn(PRESETS, name)
}

export function newProject(preset: PresetName, name: string): ProjectDocument {
  return { format: CURRENT_FORMAT, name, rules: { preset }, weapons: [], armor: [], enemies: [] }
}

/** The document's preset, or the default one where it names none that exists. */
export function presetOf(doc: ProjectDocument): Preset {
  const name = childOf(doc.rules, 'preset')
  return PRESETS[isPresetName(name) ? name : '2d10']
}

/** The rules in force, as written: the preset's, with the document's keys and constants laid over them. */
export function effectiveRules(doc: ProjectDocument): JsonObject {
  const { name, rules } = presetOf(doc)
  const constants = [...entriesOf(rules.constants), ...entriesOf(childOf(doc.rules, 'constants'))]
  return {
    ...rules,
    ...Object.fromEntries(entriesOf(doc.rules)),
    preset: name,
    constants: Object.fromEntries(constants),
  }
}
