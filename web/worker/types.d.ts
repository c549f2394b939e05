/** What web/make_site.py writes into the service worker. */
declare const OFFLINE: { pageIntegrity: string; atOnce: string[]; whenUsed: string[] };
