// Brings the table to the front when its notification is tapped. It handles no request.

self.addEventListener("notificationclick", (event) => {
  const isTable = ({ url }) => new URL(url).pathname === event.notification.tag;
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then((all) => all.find(isTable)?.focus()));
});
