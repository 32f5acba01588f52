import { exportData } from '../../core/tables/export/data'
import { exportResults } from '../../core/tables/export/results'
import { planFileImport } from '../../core/tables/import/import-file'
import { planWriteBack } from '../../core/tables/write-back/plan-file'
import { implement } from '../job'
import { exportDataStep, exportResultsStep, importStep, writeBackStep } from '../table-steps'

export default [
  implement(importStep, ({ file, choices }, { sources: [{ document }] }) =>
    planFileImport(document, file, choices),
  ),
  implement(writeBackStep, ({ link, bytes, options }, { sources: [{ document }] }) =>
    planWriteBack(document, link, bytes, options),
  ),
  implement(exportDataStep, (request, { sources: [{ document }] }) => exportData(document, request)),
  implement(exportResultsStep, ({ tiers, ...request }, { sources: [{ document }] }) =>
    exportResults(document, tiers, request),
  ),
]
