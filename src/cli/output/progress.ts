export type ReportProgress = (done: number, total: number) => void

/** Runs `work` under a progress bar, if stderr is a terminal. The bar is erased when the work ends. */
export async function withProgress<T>(
  unit: string,
  work: (report: ReportProgress) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {})
  const { SingleBar, Presets } = (await import('cli-progress')).default
  const format = `{bar} {percentage}%  {value} of {total} ${unit}  {duration_formatted}`
  // `linewrap` leaves the terminal's settings alone, so Ctrl+C has nothing to restore.
  const bar = new SingleBar(
    { format, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  )
  try {
    return await work((done, total) => {
      if (!bar.isActive) bar.start(total, done)
      bar.setTotal(total)
      bar.update(done)
    })
  } finally {
    bar.stop()
  }
}
