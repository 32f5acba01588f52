import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { examplePath, readJson } from '../../support/files'

export const HOLLOW_CROWN = readJson(examplePath('hollow-crown'), 'balance.json')

export function gameOf(doc, changes = []) {
  const document = applyChanges(doc, changes)
  return { document, ...resolveProject(document) }
}

export const set = (path, value) => ({ op: 'set', path, value })
export const ends = (values) => [values[0], values.at(-1)]
export const carryOn = async () => {}
