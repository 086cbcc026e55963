import * as z from 'zod';

// Zod would otherwise try `new Function`, which the page's content policy reports. Import this before any schema.
z.config({ jitless: true });
