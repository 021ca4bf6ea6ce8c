/** Art in the window: the asset browser, the facts about an open asset, and importing. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.art;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
