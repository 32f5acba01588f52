import type { ElectronApplication } from '@playwright/test'

/** Stands in for the native dialogs. Answers are used in order; a dialog without one is cancelled. */
export class Dialogs {
  constructor(private readonly electron: ElectronApplication) {}

  async install() {
    await this.electron.evaluate(({ dialog }) => {
      const stub = {
        answers: { open: [], save: [], message: [] },
        shown: [],
        answer(kind, args) {
          this.shown.push({ kind, ...args.at(-1) })
          return this.answers[kind].shift()
        },
      }
      globalThis.dialogStub = stub
      dialog.showOpenDialog = async (...args) => {
        const filePaths = stub.answer('open', args)
        return { canceled: !filePaths, filePaths: filePaths ?? [] }
      }
      dialog.showSaveDialog = async (...args) => {
        const filePath = stub.answer('save', args)
        return { canceled: !filePath, filePath: filePath ?? '' }
      }
      dialog.showMessageBox = async (...args) => {
        const label = stub.answer('message', args)
        const { buttons = [], cancelId = 0 } = args.at(-1)
        if (label && !buttons.includes(label)) throw new Error(`No button "${label}" among: ${buttons}`)
        return { response: label ? buttons.indexOf(label) : cancelId, checkboxChecked: false }
      }
    })
  }

  willOpen(...paths: string[]) {
    return this.queue('open', paths)
  }

  willSave(path: string) {
    return this.queue('save', path)
  }

  willPress(buttonLabel: string) {
    return this.queue('message', buttonLabel)
  }

  /** Each dialog so far: its `kind` and the options that the app gave it. */
  shown() {
    return this.electron.evaluate(() => globalThis.dialogStub.shown)
  }

  private async queue(kind: string, answer: string | string[]) {
    await this.electron.evaluate((_, next) => globalThis.dialogStub.answers[next.kind].push(next.answer), {
      kind,
      answer,
    })
  }
}
