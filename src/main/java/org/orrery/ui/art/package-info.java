/** Art in the window: the asset browser, the facts about an open asset, and importing. */
@NullMarked
package org.orrery.ui.art;

import org.jspecify.annotations.NullMarked;
