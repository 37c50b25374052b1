const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.GREENROOM_HOME ?? app.getPath('userData'));
void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<textarea></textarea>'));
