/** Watches the open project's links and their files, and tells the window which files have changed. */
import { unwatchFile, watchFile } from 'node:fs'
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { InputError } from '../core/problem'
import type { LinkedProject } from '../core/tables/import/types'
import type { GameLink } from '../core/tables/link'
import { linkedFilesChanged, type LinkedFile } from '../ipc/commands/tables'
import { isCancelled } from '../ipc/wire'
import { digest } from '../storage/digest'
import { isMissing } from '../storage/files'
import { stampOf } from '../storage/game-on-disk'
import { followLink, readSource } from '../storage/linked-files'
import { allLinks, linksFolder } from '../storage/links'
import { gameCheckStep } from '../worker/game-steps'
import { importStep } from '../worker/table-steps'
import type { Session } from './session'
import type { Workbench } from './workbench'

/** Polling also sees a file that is renamed away and comes back, which is how a spreadsheet saves. */
const POLL_MS = 500

/** A spreadsheet saves in several writes. */
const SETTLING_MS = 400

/** Of the files behind one link. A larger folder is looked at again whenever the window comes to the front. */
const MAX_POLLED = 200

/** Whether a link's files have changed. It holds while the digest `own` and the stamps in `touched` stay the same. */
interface Answer {
  readonly own: string
  readonly touched: readonly (readonly [path: string, stamp: string])[]
  readonly hasChanged: boolean
}

async function stillHolds({ touched }: Answer): Promise<boolean> {
  const stamps = await Promise.all(touched.map(([path]) => stat(path).then(stampOf, () => '')))
  return touched.every(([, stamp], index) => stamp === stamps[index])
}

class LinkWatcher {
  private paths = new Set<string>()
  private timer: NodeJS.Timeout | undefined
  private round = 0
  private readonly answers = new Map<string, Answer>()

  constructor(
    private readonly workbench: Workbench,
    readonly session: Session,
  ) {
    workbench.window.on('focus', this.onChange)
  }

  /** This runs in the background, so a file that cannot be read is only reported when the user imports it. */
  refresh(): void {
    if (this.workbench.session !== this.session) return
    this.survey().catch((error: Error) => {
      if (!(error instanceof InputError) && !isCancelled(error)) this.workbench.report(error)
    })
  }

  close(): void {
    this.round++
    this.workbench.window.off('focus', this.onChange)
    clearTimeout(this.timer)
    this.watch(new Set())
  }

  private async survey(): Promise<void> {
    const round = ++this.round
    const { project } = this.session
    const saved = await project.links.read()
    const { mappings, game } = saved
    const paths = new Set([linksFolder(project.file)])
    const files: LinkedFile[] = []
    const given: Answer[] = []
    for (const link of new Set(allLinks(saved).map(({ file }) => file))) {
      const tables = mappings.filter(({ file }) => file === link).map(({ list, sheet }) => ({ list, sheet }))
      const isGame = link === game?.file
      let state: LinkedFile['state'] = 'same'
      try {
        const path = await followLink(project.folder, link)
        paths.add(path)
        const answer = await (isGame
          ? this.answerForGame(game, path)
          : this.answerFor({ document: project.document, mappings }, link, path))
        given.push(answer)
        if (answer.hasChanged) state = 'changed'
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        if (isMissing(error)) {
          state = 'missing'
          paths.add(resolve(project.folder, link))
        }
      }
      for (const [other] of this.answers.get(link)?.touched.slice(0, MAX_POLLED) ?? []) paths.add(other)
      files.push({ link, tables, state, ...(isGame && { isGame }) })
    }
    if (round !== this.round) return
    this.watch(paths)
    if (this.workbench.session === this.session) this.workbench.emit(linkedFilesChanged, files)
    // A file may have been saved after it was read, and before it was watched.
    if ((await Promise.all(given.map(stillHolds))).includes(false) && round === this.round) this.onChange()
  }

  private async answerFor(
    { document, mappings }: LinkedProject,
    link: string,
    path: string,
  ): Promise<Answer> {
    const { runtime, solveOptions: options } = this.workbench
    const file = { name: link, link, path, bytes: await readSource(path) }
    const own = JSON.stringify(mappings) + file.bytes.toString('latin1')
    return this.answer(link, own, async () => {
      const { preview, touched } = await runtime.runJob(
        importStep,
        [document],
        { file, mappings, choices: {} },
        { options },
      )
      return { touched, hasChanged: preview.hasChanged }
    })
  }

  private answerForGame(link: GameLink, path: string): Promise<Answer> {
    const { runtime, solveOptions: options } = this.workbench
    // Not a background job: it is short, and would otherwise wait for every search to end.
    return this.answer(link.file, JSON.stringify(link), () =>
      runtime.runJob(gameCheckStep, [], { link, path }, { options }),
    )
  }

  /** The last answer for the link stands while its `inputs` and the files that it read are the same. */
  private async answer(
    link: string,
    inputs: string,
    find: () => Promise<Omit<Answer, 'own'>>,
  ): Promise<Answer> {
    const [own, known] = [digest(inputs), this.answers.get(link)]
    if (known?.own === own && (await stillHolds(known))) return known
    const answer = { own, ...(await find()) }
    this.answers.set(link, answer)
    return answer
  }

  private watch(paths: Set<string>): void {
    for (const path of this.paths) if (!paths.has(path)) unwatchFile(path, this.onChange)
    for (const path of paths)
      if (!this.paths.has(path)) watchFile(path, { interval: POLL_MS, persistent: false }, this.onChange)
    this.paths = paths
  }

  private readonly onChange = (): void => {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.refresh(), SETTLING_MS).unref()
  }
}

let watcher: LinkWatcher | null = null

/** Looks at the links and their files now, and again whenever one of them changes. */
export function followImportedFiles(workbench: Workbench): void {
  const { session } = workbench
  if (watcher?.session !== session) {
    watcher?.close()
    watcher = session && new LinkWatcher(workbench, session)
  }
  watcher?.refresh()
}
