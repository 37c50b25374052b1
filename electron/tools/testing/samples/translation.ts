export default {
  read_untranslated: { language: 'fr' },
  write_translations: { language: 'fr', lines: [{ id: 'player:Start', text: 'Commencer' }] },
};
