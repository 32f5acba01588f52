import { z } from 'zod'
import { defineCommand } from '../define'

/** The places in the manual that the app opens, as paths within `docs`. */
export const HELP_TOPICS = {
  contents: 'README.md',
  tutorial: 'guide/tutorial.md',
  partyTutorial: 'guide/party-tutorial.md',
  start: 'guide/get-your-game-in.md',
  find: 'guide/find-what-is-off.md',
  why: 'guide/ask-why.md',
  tune: 'guide/tune.md',
  goals: 'guide/tune.md#say-what-you-intend',
  compare: 'guide/compare.md',
  publish: 'guide/publish.md',
  ci: 'guide/check-in-ci.md',
  editing: 'reference/editing.md',
  problems: 'reference/editing.md#problems',
  limits: 'reference/format.md#limits',
  rules: 'reference/your-own-rules.md',
  curves: 'reference/curves-and-levels.md',
  levels: 'reference/curves-and-levels.md#charts-across-levels',
} as const

export type HelpTopic = keyof typeof HELP_TOPICS

export const openHelp = defineCommand()('help.open', z.enum(Object.keys(HELP_TOPICS) as HelpTopic[]))
