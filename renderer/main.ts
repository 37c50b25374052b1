import './ui/base.css';
import { ask } from './bridge.ts';
import { followCommands } from './commands.ts';
import { followDebugger } from './debug/debugger.ts';
import { followDebugKeys } from './debug/keys.ts';
import { followTarget } from './editor/open-text.ts';
import { followProject } from './follow-project.ts';
import './notes/chapter-place.ts';
import { report } from './notices.ts';
import { followLanguage } from './story-language.ts';
import { followLayout } from './workspace/layout.ts';

followLanguage();
followLayout();
followTarget();
followProject();
followCommands();
followDebugger();
followDebugKeys();
// Nothing above draws, so it loads quickly. The main process finds the chapter while the parser and the views load.
void Promise.all([import('./parser.ts'), import('./app.tsx')]).then(([, { showApp }]) => showApp());
ask('ready').catch(report);
