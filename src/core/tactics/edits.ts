import type { Path } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { setOrRemove, valueAt } from '../project/edits'
import { textAt } from '../project/rows'
import { idsOf, knownNames, vocabularyOf } from '../project/vocabulary'
import type { NameSource } from './condition-kinds'
import { readTest, writeTest, type ConditionField, type Test } from './conditions'
import { withSkill } from './sentence'

/** The fields that the move at `path` has from its skill, whether or not it replaces them. */
export function skillFieldsAt(doc: ProjectDocument, path: Path): ReturnType<typeof withSkill> {
  const skill = textAt(valueAt(doc, path), 'skill')
  return skill === null ? {} : withSkill({ skill }, doc)
}

/** Changes the `when` or `only` of the move or skill at `path`. A move stores only what differs from its skill. */
export function testChanges(
  doc: ProjectDocument,
  path: Path,
  field: ConditionField,
  change: (test: Test) => Test,
): Change[] {
  const inherited = skillFieldsAt(doc, path)[field]
  const own = valueAt(doc, [...path, field])
  const next = writeTest(change(readTest(own ?? inherited, field)))
  const stored = next === writeTest(readTest(inherited, field)) ? undefined : (next ?? 1)
  return stored === own ? [] : [setOrRemove([...path, field], stored)]
}

/** The project's names of this kind that a formula can hold. */
export function conditionNames(doc: ProjectDocument, source: NameSource): string[] {
  const names = source === 'counters' ? vocabularyOf(doc).counters : knownNames(doc, source)
  const own = source === 'statuses' ? idsOf(doc, source) : []
  return [...new Set([...own, ...names])].filter((name) => !/[.\]]/.test(name))
}
