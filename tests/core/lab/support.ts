import { studyRules } from '../../../src/core/rules-editing/study'
import { describeProblem } from '../../../src/core/problem'
import { resolveProject } from '../../../src/core/project/resolve'

/** The project of a document that must have no error. */
export function soundProject(doc) {
  const { project, problems } = resolveProject(doc)
  const errors = problems.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new Error(errors.map(describeProblem).join('\n'))
  return project
}

export const PLAIN = { matchup: null, attacker: null, pins: [], attacks: 5 }

export async function study(ruleSets, question = {}) {
  const projects = ruleSets.map((rules) => soundProject({ format: 1, rules }))
  const result = await studyRules(projects, { ...PLAIN, ...question })
  const at = (value, set = 0) => result.ruleSets[set].points[result.values.indexOf(value)]
  return { ...result, at }
}
