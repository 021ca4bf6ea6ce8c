/** Small pictures of assets, drawn in the background and cached. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.common.thumbs;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
