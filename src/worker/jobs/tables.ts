import { aboutFile } from '../../core/problem'
import { exportData } from '../../core/tables/export/data'
import { exportResults } from '../../core/tables/export/results'
import { planFileImport } from '../../core/tables/import/import-file'
import { openTable } from '../../core/tables/open-table'
import { openGameFolder } from '../../storage/game-on-disk'
import { planSources } from '../../storage/plan-sources'
import { implement } from '../job'
import { exportDataStep, exportResultsStep, importStep, sheetNamesStep, writeBackStep } from '../table-steps'

export default [
  implement(importStep, ({ file, choices, ...links }, { sources: [{ document }] }) => {
    const game = file.path === undefined ? undefined : openGameFolder(file.path)
    return {
      ...planFileImport({ document, ...links }, { ...file, game }, choices),
      touched: [...(game?.touched ?? [])],
    }
  }),
  implement(writeBackStep, ({ mappings, sources, options }, { sources: [{ document }] }) =>
    planSources({ document, mappings }, sources, options),
  ),
  implement(sheetNamesStep, ({ path, bytes, encoding }) =>
    aboutFile(path, () => openTable(bytes, path, encoding, openGameFolder(path)).sheetNames),
  ),
  implement(exportDataStep, (request, { sources: [{ document }] }) => exportData(document, request)),
  implement(exportResultsStep, ({ tiers, ...request }, { sources: [{ document }] }) =>
    exportResults(document, tiers, request),
  ),
]
