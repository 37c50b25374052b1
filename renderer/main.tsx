import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { ask } from './bridge.ts';
import { followCommands } from './commands.ts';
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
createRoot(document.getElementById('app')!).render(<App />);
ask('ready').catch(report);
