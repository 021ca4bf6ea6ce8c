/**
 * The checks that run on every edit: one class a rule, and a problem list that is kept up to date
 * entity by entity.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.rules;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
