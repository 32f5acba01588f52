/** The web page around HTML notes. It loads nothing. */
import { mix } from '../charts/scales'
import { escapeHtml } from '../charts/text'
import { CHART_THEMES, type ThemeName } from '../charts/theme'

/** Styled on its own, so that the app's preview shows the very same markup. */
export function notesArticle(markup: string, themeName: ThemeName): string {
  const { background, text, mutedText, axis, gain, loss, accent } = CHART_THEMES[themeName]
  const badge = (color: string): string =>
    `color: ${mix(color, text, 0.3)}; background: ${mix(color, background, 0.86)};`
  return `<style>
article { box-sizing: border-box; max-width: 864px; margin: 0 auto; padding: 28px 32px; color: ${text}; background: ${background}; font: 15px/1.5 'Inter Variable', Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 8px; font-size: 26px; line-height: 1.25; }
h2 { margin: 28px 0 10px; padding-bottom: 4px; border-bottom: 1px solid ${axis}; font-size: 18px; }
ul { margin: 0; padding-left: 20px; }
article > ul > li { margin: 8px 0; }
ul ul { margin-top: 2px; padding: 0; color: ${mutedText}; font-size: 14px; list-style: none; }
strong { font-weight: 600; }
img { display: block; max-width: 100%; margin: 12px 0; }
.mark { padding: 1px 8px; border-radius: 10px; font-size: 12px; font-weight: 600; ${badge(mutedText)} }
.buff { ${badge(gain)} }
.nerf { ${badge(loss)} }
.new { ${badge(accent)} }
</style>
<article>
${markup}
</article>`
}

export function notesPage(title: string, markup: string, themeName: ThemeName): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
</head>
<body style="margin: 0; background: ${CHART_THEMES[themeName].background}">
${notesArticle(markup, themeName)}
</body>
</html>
`
}
