import type { Matchup } from '../../core/combat/options'
import { studyRules } from '../../core/rules-editing/study'
import { describeProblem, InputError } from '../../core/problem'
import type { Project } from '../../core/project/resolved'
import { studyJob } from '../../ipc/jobs/lab'
import { implement } from '../job'

function canStage({ tiers }: Project, { tier, weapon, enemy, armor }: Matchup): boolean {
  const found = tiers.find((one) => one.tier === tier)
  const has = (rows: readonly { id: string }[], wanted: string): boolean =>
    rows.some(({ id }) => id === wanted)
  return (
    !!found &&
    has(found.weapons, weapon) &&
    has(found.enemies, enemy) &&
    armor.every((id) => has(found.armor, id))
  )
}

export default [
  implement(studyJob, (question, { sources, checkpoint }) => {
    sources.forEach(({ problems }, index) => {
      const fault = problems.find(({ severity, path }) => severity === 'error' && path[0] === 'rules')
      if (fault) throw new InputError(`${index > 0 ? 'In the overlaid ' : 'In '}${describeProblem(fault)}`)
    })
    const projects = sources.map(({ project }) => project)
    const { matchup, attacker } = question
    // A plain shot does without the matchup where a rule set leaves its rows in error.
    const isUsable = matchup && (attacker !== null || projects.every((project) => canStage(project, matchup)))
    return studyRules(projects, { ...question, matchup: isUsable ? matchup : null }, checkpoint)
  }),
]
