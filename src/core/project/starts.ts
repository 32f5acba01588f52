/** What a new project can start as: empty under one of the presets, or a small party game. */
import partyGame from '../../../resources/party-game.json'
import type { ProjectDocument } from './document'
import { applyChanges } from './edits'
import { CURRENT_FORMAT } from './format-version'
import { mentionsOf } from './mentions'
import { isPresetName, newProject, type PresetName } from './presets'
import { addRowChanges, READY_MADE_SKILLS } from './ready-made'

export const PARTY_START = {
  name: 'party',
  title: 'A party game',
  description: 'Three heroes with skills, three encounters and a gauntlet, under the d20 rules.',
} as const

export type StartName = PresetName | typeof PARTY_START.name

export function isStartName(name: unknown): name is StartName {
  return name === PARTY_START.name || isPresetName(name)
}

export function startProject(start: StartName, name: string): ProjectDocument {
  if (start !== PARTY_START.name) return newProject(start, name)
  const game: ProjectDocument = { format: CURRENT_FORMAT, name, ...partyGame }
  const named = new Set(mentionsOf(game, 'skills').map((mention) => mention.name))
  return READY_MADE_SKILLS.filter(({ id }) => named.has(id)).reduce(
    (doc, skill) => applyChanges(doc, addRowChanges(doc, skill, 'skills').changes),
    game,
  )
}
