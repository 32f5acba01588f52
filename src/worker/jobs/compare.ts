import { attribute } from '../../core/compare/attribution'
import { diffDocuments, summaryLine, type Diff } from '../../core/compare/diff'
import { resolvedChanges } from '../../core/compare/resolved-changes'
import { attributionJob, resolvedChangesJob, summaryJob } from '../../ipc/jobs/compare'
import { implement, type JobSource } from '../job'

const diffOf = ([before, after]: readonly JobSource[]): Diff => diffDocuments(before.document, after.document)

export default [
  implement(resolvedChangesJob, (_, { sources }) => resolvedChanges(diffOf(sources))),
  implement(summaryJob, (_, { sources }) => summaryLine(diffOf(sources).changes)),
  implement(attributionJob, (subject, { sources, options, checkpoint, progress }) => {
    let reported = 0
    return attribute(diffOf(sources), subject, {
      options,
      checkpoint,
      onProgress(done, total) {
        const share = Math.floor((done / total) * 50) / 50
        if (share !== reported) progress((reported = share))
      },
    })
  }),
]
