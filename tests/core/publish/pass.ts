import { judge } from '../../../src/core/boards/judge'
import { diffDocuments } from '../../../src/core/compare/diff'
import { resolvedChanges } from '../../../src/core/compare/resolved-changes'
import { resolveProject } from '../../../src/core/project/resolve'
import { FIGURE_KINDS, figuresOf } from '../../../src/core/publish/figures'
import { measureEffects, notesBody } from '../../../src/core/publish/notes'
import { withoutItems } from '../../../src/core/publish/hiding'
import { leftOutIn } from '../../../src/core/publish/left-out'
import { publicReasons } from '../../../src/core/publish/public-reasons'
import { drawFigure } from '../../../src/core/publish/write-notes'
import { sweep } from '../compare/support'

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
  const { tiers, thresholds } = resolveProject(document).project
  const results = sweep(document)
  const byTier = tiers.map(({ tier }) => results.filter((result) => result.tier === tier))
  return {
    label,
    results,
    verdicts: byTier.flatMap((own) => (own.length > 0 ? judge(own[0], own, thresholds) : [])),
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
  const sweepEdited = async (edits) => sweep(pass.diff.after, edits)
  const facts = { effects: await measureEffects(pass, sweepEdited), resolved: resolvedChanges(pass.diff) }
  const { reasonOf } = publicReasons(pass.whole, pass.diff, () => reason)
  const figures = figuresOf(pass, facts, FIGURE_KINDS).map((one) => drawFigure(one, 'light'))
  return { ...notesBody(pass, facts, reasonOf), title, intro, theme: 'light', figures }
}

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" }

export const unescaped = (text) => text.replace(/&(lt|gt|amp|quot|#39);/g, (_, name) => ENTITIES[name])

export const textsIn = (svg) =>
  Array.from(svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g), ([, text]) => unescaped(text))
