export default { set_story: { title: 'High Water' } };
