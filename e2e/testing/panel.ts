import { expectAccessible } from './accessible.ts';
import { signIn } from './agent.ts';
import { type App, expect } from './app.ts';

/** What a writer does in the agent panel, through the roles and names that they meet. */
export function panelOf({ page, clipboard, port }: App) {
  const button = (name: string) => page.getByRole('button', { name });
  const address = `http://127.0.0.1:${port}/mcp`;

  /** Signs a client in, checking the number before pressing the button. */
  const admit = (choice: 'Connect' | 'Deny' = 'Connect', name = 'Quill') =>
    signIn(
      address,
      async (number) => {
        const dialog = page.getByRole('dialog', { name: 'sign in' });
        await expect(dialog).toContainText(number);
        await expect(dialog).toContainText(name);
        await button(choice).click();
      },
      name,
    );

  return {
    button,
    clipboard,
    address,
    admit,
    presence: page.getByRole('region', { name: 'Agent panel' }).getByRole('status'),
    conversation: page.getByRole('log', { name: 'Conversation' }),
    approval: page.getByRole('group', { name: 'Approval' }),
    queue: page.getByRole('region', { name: 'Queue' }).getByRole('listitem'),
    message: page.getByRole('textbox', { name: 'Message to agent' }),
    /** From "Invite agent" to an agent with a seat. */
    async invite(name?: string) {
      await button('Invite agent').click();
      const prompt = await page.getByRole('textbox', { name: 'Start prompt' }).inputValue();
      await page.keyboard.press('Escape');
      const agent = await admit('Connect', name);
      await agent.join(prompt);
      return agent;
    },
    async send(text: string) {
      await this.message.fill(text);
      await button('Send').click();
    },
    /** Runs axe on the panel and its popover, in both themes. */
    expectAccessible: () => expectAccessible(page, '.panel, .context-parts'),
    async permit(role: 'checkbox' | 'radio', name: string, isOn = true) {
      await button('Permissions').click();
      await page.getByRole(role, { name }).setChecked(isOn);
      await page.keyboard.press('Escape');
    },
  };
}
