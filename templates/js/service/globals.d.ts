// Written into the service worker by the generator.
declare const OFFLINE_PAGE: string;
declare const OWN_PATHS: string[];
declare const RELEASE: string;
declare const FAMILIES: Record<string, string[]>;
