import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { diffDocuments } from '../../../src/core/compare/diff'
import { resolvedChanges } from '../../../src/core/compare/resolved-changes'
import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { FIGURE_KINDS, figuresOf } from '../../../src/core/publish/figures'
import { measureEffects, notesBody } from '../../../src/core/publish/notes'
import { withoutItems } from '../../../src/core/publish/hiding'
import { leftOutIn } from '../../../src/core/publish/left-out'
import { publicReasons } from '../../../src/core/publish/public-reasons'
import { drawFigure } from '../../../src/core/publish/write-notes'
import { sweepPair } from '../../../src/core/boards/gear/sweep-armor'
import { pairsOf } from '../../../src/core/boards/gear/plan'
import { judgeTier } from '../../../src/core/sweep/verdicts'

export const GAME = {
  name: 'Duel',
  rules: { preset: '2d10', startDistance: 0, constants: { bulk: 30 } },
  weapons: [
    { id: 'sword', name: 'Iron Sword', damage: 12 },
    { id: 'axe', name: 'Axe', damage: '9-16' },
  ],
  armor: [{ id: 'mail', name: 'Mail', class: 'heavy', slot: 'chest', rating: 3, hitPenalty: 2 }],
  enemies: [
    { id: 'wolf', name: 'Wolf', health: 'bulk * 2', damage: '9-15' },
    { id: 'golem', name: 'Golem', health: 50, damage: '10-16', rating: 5 },
  ],
}

export function edited(edit, game = GAME) {
  const copy = structuredClone(game)
  edit(copy)
  return copy
}

function solve(document, label = '') {
  const { project, problems } = resolveProject(document)
  const errors = problems.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new Error(JSON.stringify(errors))
  const tiers = project.tiers
    .map((tier) => pairsOf(tier).map((pair) => sweepPair(project, pair, DEFAULT_SOLVE_OPTIONS)))
    .filter((pairs) => pairs.length > 0)
  return {
    label,
    pairs: tiers.flat(),
    reports: tiers.map((pairs) => judgeTier(pairs[0].tier, pairs, project.thresholds)),
  }
}

export function passOf(before, after, { labels = ['1.0', '1.1'], leaveOut = [] } = {}) {
  const whole = diffDocuments(before, after)
  const diff = withoutItems(
    whole,
    leftOutIn(
      whole,
      leaveOut.map(([list, id = null]) => ({ list, id })),
    ),
  )
  return { whole, diff, before: solve(diff.before, labels[0]), after: solve(diff.after, labels[1]) }
}

export async function notesOf(pass, { reason = '', title = 'Patch', intro = '' } = {}) {
  const sweep = async (edits) => solve(applyChanges(pass.diff.after, edits)).pairs
  const facts = { effects: await measureEffects(pass, sweep), resolved: resolvedChanges(pass.diff) }
  const { reasonOf } = publicReasons(pass.whole, pass.diff, () => reason)
  const figures = figuresOf(pass, facts, FIGURE_KINDS).map((one) => drawFigure(one, 'light'))
  return { ...notesBody(pass, facts, reasonOf), title, intro, theme: 'light', figures }
}

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" }

export const unescaped = (text) => text.replace(/&(lt|gt|amp|quot|#39);/g, (_, name) => ENTITIES[name])

export const textsIn = (svg) =>
  Array.from(svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g), ([, text]) => unescaped(text))
