import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { battleBoardId } from '../../../core/boards/battles/board'
import { omissionsOf } from '../../../core/games/omissions'
import { rowsOf } from '../../../core/project/rows'
import { call } from '../../../ipc/client'
import { chooseFolder } from '../../../ipc/commands/app'
import { holdsGame, openGame } from '../../../ipc/commands/games'
import { projectRef, useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useRemembered, useUiState } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import { useTables } from '../tables/store'

const TROOPS = battleBoardId('parties', 'encounters')
/** A game with no party or no troops never gets that board. */
const PATIENCE_MS = 60_000

/** Opening a whole game, and what of it is not modelled. */
export const useGames = defineStore('games', () => {
  const [project, results, uiState, view, tables] = [
    useProject(),
    useResults(),
    useUiState(),
    useView(),
    useTables(),
  ]
  const battleSection = useRemembered('battleSection', 'fighters', 'app')
  const isOpening = shallowRef(false)
  /** The project was made from a game just now, and the designer has yet to be told where it is. */
  const isFresh = projectRef(false)

  /** With no path, it asks for one. */
  async function open(path?: string): Promise<void> {
    const chosen = path ?? (await call(chooseFolder, { title: 'Open an RPG Maker MV or MZ game' }))
    if (chosen === null || isOpening.value) return
    isOpening.value = true
    const outcome = await call(openGame, { path: chosen }).finally(() => (isOpening.value = false))
    tables.dialog = outcome === 'current' && !project.readOnly ? 'importGame' : null
    if (outcome !== 'imported') return
    isFresh.value = true
    await showLevelsNeeded()
  }

  async function showLevelsNeeded(): Promise<void> {
    // A project that was open already still has its earlier plan.
    const isPlanned = (): boolean => results.working.plan.some(({ board }) => board === TROOPS)
    await until(() => !isFresh.value || (uiState.ready && isPlanned())).toBe(true, { timeout: PATIENCE_MS })
    const plan = results.working.plan.find(({ board }) => board === TROOPS)
    if (!isFresh.value || !plan?.rows.length || !plan.columns.length) return
    battleSection.value = 'levels'
    view.showMatchup({ board: plan.board, tier: plan.tier, row: plan.rows[0], column: plan.columns[0] })
  }

  /** A file or a folder that the user has given, which is a game or else a table. */
  async function take(path: string): Promise<void> {
    const takesTables = project.current !== null && !project.readOnly
    if (takesTables && !(await call(holdsGame, { path }))) tables.startImport({ kind: 'file', path })
    else await open(path)
  }

  const omissions = computed(() =>
    omissionsOf(project.document.rules, (list) => rowsOf(project.document, list)),
  )

  return { isOpening, isFresh, omissions, open, take }
})
