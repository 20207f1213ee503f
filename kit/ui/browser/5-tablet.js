// A pupil's page with no notebook: the teacher's server has written its room on it.

specials.room = (element, _, was, panel) => {
  const { dataset, lang } = document.documentElement;
  if (!was) tell(element, panel, { code: dataset.room, language: lang });
};
