import { exportData } from '../../core/tables/export/data'
import { exportResults } from '../../core/tables/export/results'
import { planFileImport } from '../../core/tables/import/import-file'
import { aboutFile, openTable } from '../../core/tables/open-table'
import { planWriteBack } from '../../core/tables/write-back/plan-file'
import { implement } from '../job'
import { exportDataStep, exportResultsStep, importStep, sheetNamesStep, writeBackStep } from '../table-steps'

export default [
  implement(importStep, ({ file, choices, ...links }, { sources: [{ document }] }) =>
    planFileImport({ document, ...links }, file, choices),
  ),
  implement(writeBackStep, ({ mappings, link, bytes, options }, { sources: [{ document }] }) =>
    planWriteBack({ document, mappings }, link, bytes, options),
  ),
  implement(sheetNamesStep, ({ name, bytes, encoding }) =>
    aboutFile(name, () => openTable(bytes, name, encoding).sheetNames),
  ),
  implement(exportDataStep, (request, { sources: [{ document }] }) => exportData(document, request)),
  implement(exportResultsStep, ({ tiers, ...request }, { sources: [{ document }] }) =>
    exportResults(document, tiers, request),
  ),
]
